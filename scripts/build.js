import { build } from './bundle.js';
import { ensureInstalled } from './install.js';

ensureInstalled();
build();
