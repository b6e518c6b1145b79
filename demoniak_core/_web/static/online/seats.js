export const resumable = async () => null;
