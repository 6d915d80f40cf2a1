export async function confirm(order) {
  return order.total;
}
