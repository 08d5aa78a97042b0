// Reloads the page when `defis serve` has rebuilt the book.
{
  const shown = document.currentScript.dataset.version;
  setInterval(async () => {
    const response = await fetch("/.defis/version").catch(() => null);
    if (response?.ok && (await response.text()) !== shown) location.reload();
  }, 400);
}
