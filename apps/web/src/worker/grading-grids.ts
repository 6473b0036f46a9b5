export { gradeGrid as grade } from "@knight/core";
