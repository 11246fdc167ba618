// A picture that was shrunk to fit the page takes its own size when it is tapped, and then scrolls.
for (const picture of document.querySelectorAll(".md-typeset p > img")) {
  const toggle = () => picture.classList.toggle("enlarged");
  picture.tabIndex = 0;
  picture.addEventListener("click", toggle);
  picture.addEventListener("keydown", (event) => event.key === "Enter" && toggle());
}
