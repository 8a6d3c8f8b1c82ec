export function wireExperiment() {}
