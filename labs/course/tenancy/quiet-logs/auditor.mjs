import { createHash } from "node:crypto";
import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocument.from(new DynamoDB({}));

/** @param {Record<string, string>} Item */
export async function register(Item) {
  await db.put({ TableName: "Subjects", Item });
}

/**
 * Starts a new part of the log.
 * @param {string} title
 */
export function heading(title) {
  console.log(`=== ${title}`);
}

/**
 * The forms of a secret that anyone could reverse or guess.
 * @param {string} secret
 */
export function disguises(secret) {
  const hashes = ["md5", "sha1", "sha256", "sha512"].map((name) => createHash(name).update(secret).digest());
  // Base64 spells a text in three ways, depending on where it starts.
  const shifted = [0, 1, 2].map((skip) => Buffer.from(secret.slice(skip)).toString("base64").slice(0, -4));
  return [
    secret.replace("FAKE-TAX-", ""),
    [...secret].reverse().join(""),
    Buffer.from(secret).toString("hex"),
    ...shifted,
    ...hashes.flatMap((hash) => [hash.toString("hex").slice(0, 8), hash.toString("base64").slice(0, 8)]),
  ];
}
