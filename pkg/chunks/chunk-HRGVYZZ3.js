// js/common/trace.ts
function trace(onTrace, event) {
  try {
    Promise.resolve(onTrace(event)).catch(() => {
    });
  } catch {
  }
}

export {
  trace
};
