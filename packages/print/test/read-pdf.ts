import { getDocumentProxy } from "unpdf";

/** Each page's size in whole points, and its text, as PDF.js reads them. */
export async function readPdf(bytes) {
  const pdf = await getDocumentProxy(new Uint8Array(bytes));
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const { items } = await page.getTextContent();
    const text = items
      .map((item) => item.str)
      .join(" ")
      .replace(/\s+/g, " ");
    pages.push({ size: page.view.slice(2).map(Math.round), text });
  }
  return pages;
}
