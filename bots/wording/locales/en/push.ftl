page-error-push-off = This club does not send notifications to browsers.
page-error-unknown-push-service = The club can't send notifications to this browser: it doesn't know its push service. Chrome, Safari, Firefox and Edge will do.
