function toList(this: Uint8Array): number[] {
  return Array.from(this);
}

/** Makes each `Uint8Array` in a result a list in JSON, where it would be an object with the keys 0, 1 and so on. */
export function listsInJson<Value>(value: Value): Value {
  if (value instanceof Uint8Array) Object.defineProperty(value, 'toJSON', { value: toList });
  else if (value instanceof Object && !ArrayBuffer.isView(value))
    Object.values(value).forEach(listsInJson);
  return value;
}
