export default {
  compilerOptions: {
    runes: true,
    // It would add a file of its own to every page.
    discloseVersion: false,
  },
};
