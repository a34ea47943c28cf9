# Under .ci/with-slurm: allows arrays of three, runs the given command, and cancels the first task that it sees running.
set -euo pipefail
printf 'MaxArraySize=3\nSchedulerParameters=batch_sched_delay=0,sched_interval=1\n' >>"$SLURM_CONF"
scontrol reconfigure
"$@" &
study=$!
until read -r task limits < <(squeue --noheader --array --states=RUNNING --format='%i %P %l'); do
  kill -0 "$study"
  sleep 0.1
done
scancel "$task"
echo "Cancelled a task: $limits" >&2
wait "$study"
