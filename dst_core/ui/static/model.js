export function wireModel() {}
