import { join } from 'node:path';

export const storeFile = (dataDir: string): string => join(dataDir, 'spirewise.db');
