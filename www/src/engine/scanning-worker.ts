import { serve } from './remote';
import { createScannerApi } from './scanning';

serve(self, createScannerApi());
