// The player for scripts that use Eval or Exec.
import '../index.ts';
import './player.ts';
