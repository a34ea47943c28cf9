import { defineConfig } from '@playwright/test';
import base from '../../playwright.config';

// .ci/installers sets up what these need.
export default defineConfig(base, { testDir: '.', timeout: 1_200_000, outputDir: '../../test-results' });
