// The service worker. It shows notices and caches nothing, so a page is never out of date.

/** @type {any} Its types clash with a page's, which all the other files need. */
const worker = self;

worker.addEventListener("push", (/** @type {any} */ event) => {
  const { title, body, tag } = event.data.json();
  event.waitUntil(
    worker.registration.showNotification(title, { body, tag, icon: "art/icon-192.png" }),
  );
});

worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(worker.clients.openWindow(`${worker.registration.scope}#/turn`));
});
