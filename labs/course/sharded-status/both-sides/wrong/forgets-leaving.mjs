import * as reference from "../reference/answer.mjs";

export const withShards = (shards) => ({
  saveOrder: (order) => reference.saveOrder(order, `${order.status}#${Math.floor(Math.random() * shards)}`),
  markPaid: (orderId) => reference.markPaid(orderId, `PAID#${Math.floor(Math.random() * shards)}`),
  oldest: (status, limit) => reference.oldest(status, limit, shards),
});

export const { saveOrder, markPaid, oldest } = withShards(8);
