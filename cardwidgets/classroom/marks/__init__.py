"""From hand-ins to the class report and a gradebook."""
