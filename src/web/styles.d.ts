// The bundler gathers these.
declare module '*.css';
