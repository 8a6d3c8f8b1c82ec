export function wireLessons() {}
