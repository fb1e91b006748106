"""A quick model of a puzzle with goals, learnt by trying real moves. It proposes wins and proves nothing."""
