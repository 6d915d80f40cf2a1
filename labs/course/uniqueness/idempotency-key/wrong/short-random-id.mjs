import { placeAs } from "./id-from-the-clock.mjs";

export const placeOrder = (key, cart) => placeAs(`o-${Math.floor(Math.random() * 1000)}`, key, cart);
