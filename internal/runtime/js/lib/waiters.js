// The table waiters of @aws-sdk/client-dynamodb. Their delays are in seconds.
(/** @param {Native} native */ function ({ builtin }) {
  const DescribeTable = builtin("@aws-sdk/client-dynamodb", "DescribeTableCommand");
  const sleep = builtin("node:timers/promises", "setTimeout");
  /** @typedef {{ client: { send(command: unknown): Promise<unknown> }, maxWaitTime: number, minDelay?: number, maxDelay?: number }} Config */

  /** @param {(outcome: any) => boolean} reached */
  const waitFor = (reached) => async (/** @type {Config} */ config, /** @type {unknown} */ input) => {
    const { client, maxWaitTime, minDelay = 20, maxDelay = 120 } = config;
    if (maxWaitTime <= minDelay) {
      throw new Error(`WaiterConfiguration.maxWaitTime [${maxWaitTime}] must be greater than WaiterConfiguration.minDelay [${minDelay}] for this waiter`);
    }
    const deadline = Date.now() + maxWaitTime * 1000;
    for (let ceiling = minDelay; ; ceiling = Math.min(ceiling * 2, maxDelay)) {
      const reason = await client.send(new DescribeTable(input)).catch((error) => error);
      if (reached(reason)) return { state: "SUCCESS", reason, final: reason };
      const left = deadline - Date.now();
      if (left <= 0) return { state: "TIMEOUT" };
      await sleep(Math.min((minDelay + Math.random() * (ceiling - minDelay)) * 1000, left || Infinity));
    }
  };

  /** @param {ReturnType<typeof waitFor>} wait */
  const orThrow = (wait) => async (/** @type {Config} */ config, /** @type {unknown} */ input) => {
    const result = await wait(config, input);
    if (result.state === "SUCCESS") return result;
    throw Object.assign(new Error(JSON.stringify({ ...result, reason: "Waiter has timed out" })), { name: "TimeoutError" });
  };

  const exists = waitFor((outcome) => outcome.Table?.TableStatus === "ACTIVE");
  const gone = waitFor((outcome) => outcome.name === "ResourceNotFoundException");
  return {
    waitForTableExists: exists, waitUntilTableExists: orThrow(exists),
    waitForTableNotExists: gone, waitUntilTableNotExists: orThrow(gone),
  };
});
