// npm runs this after an install in the checkout, before it packs, and when it installs from a git URL.
import { ensureBuilt } from './bundle.js';
import { ensureInstalled } from './install.js';

ensureInstalled();
ensureBuilt();
