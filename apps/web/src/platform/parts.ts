import { complaintWords } from "@knight/core/internal";
import { lang } from "@knight/editor/say";

/** Fetches one of the app's own files. */
export async function fetchPart(url: string | URL): Promise<Response> {
  const response = await fetch(url).catch(() => null);
  if (response?.ok) return response;
  throw new Error(complaintWords({ lang }).noPart());
}
