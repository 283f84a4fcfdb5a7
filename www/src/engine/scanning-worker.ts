import { serve } from './remote';
import { scanning } from './scanning';

serve(self, scanning());
