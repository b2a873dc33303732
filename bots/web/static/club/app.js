// The messenger that shows this page as its Mini App, if one does.

export const app = {
  name: "",
  isHidden: false,
  enter: async () => {},
  askToWrite: async () => {},
};
