"""From findings to the page, the workbook and the other files of a results folder."""
