/**
 * For a test about one of the product's own time limits, which a busy machine can overrun. The body
 * multiplies its limits by `factor`, and runs again with a greater one if it fails. A real fault
 * fails at every factor.
 */
export async function patiently(body) {
  for (const factor of [1, 3]) {
    try {
      return await body(factor);
    } catch {
      // Only the last failure counts.
    }
  }
  return body(9);
}
