declare module 'virtual:chart-drawings' {
  const drawings: Record<string, import('@last-move/inspector/view').Drawing>;
  export default drawings;
}
