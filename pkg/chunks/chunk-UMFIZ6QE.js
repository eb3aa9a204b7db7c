// js/common/timers.ts
var sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
function within(ms, work) {
  let timer;
  const late = new Promise((resolve) => {
    timer = setTimeout(resolve, ms, void 0);
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}

export {
  sleep,
  within
};
