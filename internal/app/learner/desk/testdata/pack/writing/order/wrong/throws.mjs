export async function confirm() {
  throw new Error("not today");
}
