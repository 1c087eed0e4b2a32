// Steps through each puzzle of the gallery. Frame 0 is the puzzle, and the last is its solution.
for (const exhibit of document.querySelectorAll(".exhibit")) {
  const [back, next] = exhibit.querySelectorAll("button");
  const slider = exhibit.querySelector("input");

  const show = (wanted) => {
    slider.value = wanted; // The slider keeps it within bounds.
    const frame = slider.valueAsNumber;
    for (const part of exhibit.querySelectorAll("[data-frames]")) {
      const [first, last] = part.dataset.frames.split("-").map(Number);
      part.setAttribute("display", first <= frame && frame <= last ? "inline" : "none");
    }
    exhibit.querySelectorAll(".told li").forEach((line, index) => (line.hidden = index !== frame));
    back.ariaDisabled = frame === 0;
    next.ariaDisabled = frame === Number(slider.max);
  };

  back.addEventListener("click", () => show(slider.valueAsNumber - 1));
  next.addEventListener("click", () => show(slider.valueAsNumber + 1));
  slider.addEventListener("input", () => show(slider.valueAsNumber));
  exhibit.querySelector(".controls").hidden = false;
  show(0);
}
