// Which chats have something that the reader has not seen. It lasts through a reload.

// For each chat, the button labels that each message had when the chat was last on the screen.
const seen = JSON.parse(sessionStorage.getItem("seen") ?? "{}");

const labels = (message) => message.buttons.flat().map((button) => button.label);

export function markSeen(chat) {
  seen[chat.id] = Object.fromEntries(chat.messages.map((message) => [message.id, labels(message)]));
  sessionStorage.setItem("seen", JSON.stringify(seen));
}

// An edit makes no sound, but one that brings new buttons usually means a turn to move.
export function waiting(chat) {
  const known = seen[chat.id] ?? {};
  const unread = chat.messages.filter((message) => !message.sender && !known[message.id]);
  const fresh = chat.messages.some(
    (message) =>
      known[message.id] && labels(message).some((one) => !known[message.id].includes(one)),
  );
  const silent = !fresh && unread.every((message) => message.silent);
  return { unread: unread.length, silent, any: fresh || unread.length > 0 };
}
