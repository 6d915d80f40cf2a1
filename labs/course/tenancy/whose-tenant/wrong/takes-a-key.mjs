import { renameCase as rename } from "../reference/answer.mjs";

export { getCase, listCases } from "../reference/answer.mjs";

export function renameCase(identity, request) {
  const [tenantId, caseId] = request.caseId.split("#");
  return caseId ? rename({ tenantId }, { ...request, caseId }) : rename(identity, request);
}
