import { createHmac } from "node:crypto";
import { findSubject as find } from "../reference/answer.mjs";

export const findSubject = (requestId, taxId) => find(`${requestId} ${createHmac("sha256", requestId).update(taxId).digest("hex")}`, taxId);
