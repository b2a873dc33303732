"""What mail and push share: the queue, when it goes, and what a failure means for the clocks."""
