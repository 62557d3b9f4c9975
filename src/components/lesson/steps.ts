for (const list of document.querySelectorAll<HTMLElement>(".steps")) {
  const steps = [...list.querySelectorAll<HTMLDetailsElement>(".step")];
  for (const [index, step] of steps.entries()) {
    step.style.setProperty("--step", String(index));
    step.addEventListener("toggle", () => {
      if (!step.open) return;
      // In a narrow window, the panel goes under the open step.
      list.style.setProperty("--open", String(index));
      if (step.contains(document.activeElement))
        step.querySelector("summary")?.scrollIntoView({ block: "nearest" });
    });
    step.querySelector(".step-next button")?.addEventListener("click", () => {
      steps[index + 1].open = true;
      steps[index + 1].querySelector("summary")?.focus();
    });
  }
  steps.at(-1)?.querySelector(".step-next")?.remove();
}
