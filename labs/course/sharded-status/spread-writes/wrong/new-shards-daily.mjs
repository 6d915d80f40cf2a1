import { saveTo } from "./too-few.mjs";

export const saveOrder = (order) => saveTo(new Date().getDate() * 100 + Math.floor(Math.random() * 16), order);
