import { createDiffTasks } from '../query/diff/diffTasks';
import { serveTasks } from './serveTasks';

serveTasks(self, createDiffTasks());
