export const yearOf = () => 1815;
