// paginatedBatchGet of @aws-sdk/lib-dynamodb, which asks again at once for unprocessed keys.
(/** @param {Native} native */ function ({ builtin }) {
  const BatchGet = builtin("@aws-sdk/lib-dynamodb", "BatchGetCommand");
  return {
    /** @param {{ client: { send(command: unknown): Promise<any> } }} config @param {{ RequestItems?: object }} input */
    paginatedBatchGet({ client }, input) {
      let wanted = input.RequestItems;
      return {
        [Symbol.asyncIterator]() { return this; },
        async next() {
          if (Object.keys(wanted ?? {}).length === 0) return { done: true };
          const value = await client.send(new BatchGet({ ...input, RequestItems: wanted }));
          wanted = value.UnprocessedKeys;
          return { value, done: false };
        },
      };
    },
  };
});
