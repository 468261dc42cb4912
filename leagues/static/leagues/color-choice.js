// Picking a color also chooses "Your own".

const own = document.querySelector(".own-color");

own.querySelector("[type=color]").addEventListener("input", () => {
  own.querySelector("[type=radio]").checked = true;
});
