declare module 'virtual:chart-drawings' {
  const drawings: import('./drawing.ts').Drawing[];
  export default drawings;
}
