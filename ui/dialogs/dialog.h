#pragma once

#include <QDialog>

QT_BEGIN_NAMESPACE
class QFormLayout;
class QLabel;
class QLineEdit;
QT_END_NAMESPACE

namespace spotplan {

/// A question with a sentence, a form and OK. It does not block, and deletes itself.
class FormDialog : public QDialog
{
public:
    FormDialog(QWidget *parent, const char *name, const QString &title, const QString &sentence);

    /// @p suggestions are offered as the user types.
    QLineEdit *addLine(const QString &label, const char *name, const QString &text,
                       const QStringList &suggestions = {});
    void addRow(const QString &label, QWidget *widget);
    void addWide(QWidget *widget);
    /// Opens the dialog. OK calls @p act; if that throws a Failure, the dialog stays and shows why.
    void ask(std::function<void()> act);

    void accept() override;

private:
    QFormLayout *m_form;
    QLabel *m_problem;
    std::function<void()> m_act;
};

} // namespace spotplan
