page-error-push-off = Этот клуб не присылает уведомлений в браузер.
page-error-unknown-push-service = В этот браузер уведомления не доставить: клуб не знает его службы уведомлений. Подойдут Chrome, Safari, Firefox и Edge.
