export const cases = () => ({ 'seasons.checklist': { seed: 1 }, 'seasons.close': { seed: 1 } });
