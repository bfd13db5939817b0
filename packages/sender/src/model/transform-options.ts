export { isPreset, type PresetName, type Transform, type TransformEvent } from './options.js';
