// After each answer the question box is a new element.
setTimeout(() => document.querySelector(".st-key-asking input")?.focus(), 100);
