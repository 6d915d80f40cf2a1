export const yearOf = () => undefined;
