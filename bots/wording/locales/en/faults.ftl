page-error-not-shown = That is saved, but can't be shown just now. Please reload the page shortly.
